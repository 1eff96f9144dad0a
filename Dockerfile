FROM python:3.11-slim

COPY . /source
RUN pip install --no-cache-dir /source \
    && useradd --create-home scorer \
    && install -d -o scorer /data

USER scorer
ENV CASCADIA_DATA_DIR=/data
VOLUME /data
EXPOSE 8501
HEALTHCHECK CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8501/health')"]
CMD ["cascadia-scorer", "serve", "--port", "8501", "--no-browser"]

"""The Streamlit script. The cascadia-scorer command runs it; so does `streamlit run app.py`."""

from ui.page import draw_page

draw_page()

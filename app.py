"""The app: a Streamlit page and our own routes. The command serves it; so does `streamlit run`."""

import streamlit as st

from server.routes import middleware, routes
from server.service import Service
from server.settings import Settings
from server.streamlit_page import main

service = Service(Settings.from_environment())
app = st.App(main, routes=routes(service), middleware=middleware(service), lifespan=service.running)

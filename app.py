"""The app: a Streamlit page and our own routes. The command serves it; so does `streamlit run`."""

import streamlit as st

from ui.routes import middleware, routes
from ui.routes.service import Service
from ui.routes.settings import Settings
from ui.shell import main

service = Service(Settings.from_environment())
app = st.App(main, routes=routes(service), middleware=middleware(service), lifespan=service.running)

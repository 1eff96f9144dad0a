"""The app: a Streamlit page and our own routes. The command serves it; so does `streamlit run`."""

import streamlit as st

from ui.routes import routes
from ui.routes.service import lifespan
from ui.shell import main

app = st.App(main, routes=routes(), lifespan=lifespan)

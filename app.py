"""The app: a Streamlit page and our own routes. The command serves it; so does `streamlit run`."""

import streamlit as st
from starlette.middleware import Middleware

from server.middleware import FrontMiddleware
from server.service import Service
from server.settings import Settings
from server.streamlit_page import main

service = Service(Settings.from_environment())
app = st.App(main, middleware=[Middleware(FrontMiddleware, service)], lifespan=service.running)

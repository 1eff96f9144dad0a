"""The app: a Streamlit page and our own routes. The command serves it; so does `streamlit run`."""

import streamlit as st
from starlette.middleware import Middleware

from cascadia_scorer.server.middleware import FrontMiddleware
from cascadia_scorer.server.service import Service
from cascadia_scorer.server.settings import Settings
from cascadia_scorer.server.streamlit_page import main

service = Service(Settings.from_environment())
app = st.App(main, middleware=[Middleware(FrontMiddleware, service)], lifespan=service.running)

"""The Streamlit screens and the tap editor."""

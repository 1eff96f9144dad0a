"""The screens, the Streamlit component that shows them, and the routes that feed it."""

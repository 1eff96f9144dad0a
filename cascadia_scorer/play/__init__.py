"""All that a table can do, as commands and queries. It knows nothing of Streamlit or HTTP."""

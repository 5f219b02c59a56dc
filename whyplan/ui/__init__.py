"""The Streamlit app. Its pages draw and call the service, and decide nothing."""

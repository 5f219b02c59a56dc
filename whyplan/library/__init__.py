"""The Python API. It stores nothing: projects that last are the assistant's and the HTTP API's."""

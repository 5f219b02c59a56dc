"""Uploaded files as text."""

from streamlit.runtime.uploaded_file_manager import UploadedFile

from whyplan.text_files import decode


def text_of(file: UploadedFile) -> str:
    return decode(file.getvalue(), file.name)


def pddl_of(file: UploadedFile) -> str:
    """Only a comment can hold a byte that is not UTF-8, and it does no harm there."""
    return decode(file.getvalue(), file.name, errors="replace")

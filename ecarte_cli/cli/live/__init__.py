"""`ecarte live`: the session, its questions, and the log that it keeps."""

"""Scripts that run inside Pyodide. Each has `run(request)`, from JSON text to bytes."""

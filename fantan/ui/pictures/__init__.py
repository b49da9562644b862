"""Still pictures and charts, as HTML that needs no widget."""

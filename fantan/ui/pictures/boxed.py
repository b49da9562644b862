"""A still picture as a widget, since an ipywidgets box holds nothing else."""

import ipywidgets


class Boxed(ipywidgets.HTML):  # type: ignore[misc]
    def __init__(self, markup: str, width: int = 640) -> None:
        # A picture takes its size from its container, so in a row it would otherwise have none.
        super().__init__(markup, layout={"width": f"{width}px", "max_width": "100%"})

    def __repr__(self) -> str:
        return "<fantan picture>"

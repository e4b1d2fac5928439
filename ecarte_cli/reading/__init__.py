"""Text to entries: `lines`, `passages`, `scanner`, `grammar` and `statements`, in that order.

`notation` drives them, and `diagnosis` says why the grammar stuck.
"""

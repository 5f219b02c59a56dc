"""Panels that people join by seat links. `hosting.Panels` is for a panel's owner, `seats.Seat` for a link's holder."""

"""Tiles that more than one of the Famicom's tableaux use."""

STAR = "..#.. ..#.. ##.## ..#.. ..#.."
ASHLAR = "######## ...#.... ...#.... ...#.... ######## .......# .......# .......#"

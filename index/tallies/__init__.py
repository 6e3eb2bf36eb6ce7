"""Tables of counts over a corpus: frequencies, collocates and key words."""

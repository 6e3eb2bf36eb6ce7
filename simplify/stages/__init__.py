"""The five stages: identify, generate, select, rank, realise."""

# A left-hand-drive car that has everything in the catalog. Every other profile starts from this one.

drive: left
rows: 3
context_seconds: 30

"""Speed-ups and numerical safeguards: arrays in, arrays out.

Nothing here is needed to follow the course. Each function is tested against the plain version
that the book prints. None refuses its input or prints: the caller checks first, and reports.
"""

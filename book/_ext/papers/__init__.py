"""`make papers`: a different paper for each student, the keys, and a bank for Moodle."""

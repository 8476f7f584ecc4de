"""The mathematics of each trick: no files, no drawing."""

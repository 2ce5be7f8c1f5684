"""The voyage: a sea for each reach, and every island both dark and lit."""

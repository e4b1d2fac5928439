"""Why a passage could not be read, and what is doubtful in one that could."""

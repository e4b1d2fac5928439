"""Read a sheet: the lines of a CSV file come in, and entries go out, as they do from a log.

Start at `reader`, which drives the rest.

find            tells a sheet from a log, and finds its header
header          works out the columns, and from them the kind of sheet
rows            cuts lines into rows of cells; `workbook` gives the rows of each tab instead
cells           turns the cells of one row into lines of the notation
rounds          reads a row that is a round of club écarté
deals           reads a row that is a deal of old écarté
results         reads a row that is the result of a whole game
payments        reads a row that is a payment or a debt
other_columns   doubts a row if a column that is only a tag would change its result
"""

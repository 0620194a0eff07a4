## Tables from a spreadsheet

sheet-unreadable = This file cannot be read as a spreadsheet. Save it again as xlsx, ods, xls or CSV, with no password.
sheet-no-header = No header was found. One row must name the columns, in English or French: { $columns }.
sheet-no-rows = There is no row under the header.
sheet-too-long = The file has more lines than the limit of { $limit }.
sheet-too-wide = A sheet has more columns than the limit of { $limit }.
sheet-too-many = The workbook has more sheets than the limit of { $limit }. Save the one that you need as CSV.
sheet-unpacks-too-big = Unpacked, the workbook is over the limit of { $limit } bytes. Save the sheet that you need as CSV.
sheet-empty-cell = Row { $row } needs a value in a column “{ $column }”.
sheet-stray-cell = Row { $row } has “{ $value }” in column { $column }, which has no header. In a CSV file, a cell that holds a comma needs quotes.
sheet-unknown-kind = No warband or card set was found in this workbook. One row must name the columns.
sheet-row = Row { $row }

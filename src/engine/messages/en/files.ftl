## Any file

record = record
    .a = a record
card-list = card list
    .a = a card list
empty-file = The file is empty.
file-too-large = The file is too large: the limit for { FORM($file, "a") } is { $megabytes } MB.
not-text = This is not text in { $encoding }. Save it as UTF-8, or name the encoding that it has.
unknown-encoding = Unknown encoding { $encoding }. Use a label such as windows-1252 or utf-16le.
packed-file = This is a workbook or another packed file. Save it as CSV or as plain text first.
more-faults = There are more than these { $count } faults.
more-warnings = There are more than these { $count } warnings.
number-out-of-range = { $name } must be a whole number from { $min } to { $max }, not { $value }.

## YAML and JSON as a whole

not-yaml = Line { $line }: this is not valid YAML or JSON. { $advice }
second-document = Line { $line }: a second document begins here, and is left out. Remove the "---".
text-cut-off = Line { $line }: { $rest } is not read as a part of the text. Put the text in quotes.
key-twice = Line { $line }: this key is given twice. Keys must be unique.
bad-aliases = The file’s aliases cannot be followed, or pass the limit of { $limit }. { $detail }.
yaml-layout = Line it up with its neighbours, put a blank after each colon, and put a text that has a colon in quotes.
yaml-too-deep = Its brackets are nested too deeply.
yaml-quotation = A text that begins with a quotation must be put in single quotes as a whole.
yaml-not-closed = A brace or a bracket, on this line or above it, is not closed.

## One field

the-file = the file
on-line = Line { $line }, { $field }: { $fault }
in-field = In { $field }: { $fault }
in-brackets = [{ LIST($items, type: "commas") }]
field-missing = This field is missing.
field-twice = { $key } is given twice.
field-without-value = This field has no value, and is left out.
unknown-field = There is no field { $key }.
blank-after-colon = Put a blank after the colon.
quote-commas = If it belongs to a text with commas, put that text in quotes.
choose-from = Choose from: { LIST($choices, type: "commas") }.
unknown-choice = { $value } is not known. Choose from: { LIST($choices, type: "commas") }.
bad-key = Give this another name, of 1 to { $longest } characters.
needs-group = This must be a group of fields ({ LIST($fields, type: "commas") }), not { $value }.
needs-named-group = This must be a group with a name for each, not { $value }.
needs-one-field = Give one of: { LIST($fields, type: "commas") }.
# The field is a key of the file, such as "sides".
group-size = Name { $min } to { $max } { $field }, not { $count }.
list-too-long = This list has { $length }; the limit is { $maxItems }.
list-too-short = This must be a list of at least { $minItems }.
needs-flag = This must be true or false, not { $value }.
needs-text = This must be a word or a few, not { $value }.
needs-number = This must be a whole number from { $minimum } to { $maximum }, not { $value }.
text-too-long = This is too long: the limit is { $maxLength } characters.
text-too-short = { $value } is too short.

## CSV

not-csv = This is not valid CSV. { $detail }.
not-cards = The cards must be the text of a card list, or the cards of a record. { $field }: { $detail }.
quote-not-closed = Row { $row }: a cell begins with a quotation mark that is never closed.
no-header = No header row was found. It names the columns: { LIST($columns, type: "commas") }.
the-columns = The columns are: { LIST($columns, type: "commas") }.
columns-twice =
    { COUNT($columns) ->
        [one] Row { $row }: the column { $columns } is there twice.
       *[other] Row { $row }: the columns { $columns } are there twice.
    }
columns-missing =
    { COUNT($columns) ->
        [one] Row { $row }: the column { $columns } is missing.
       *[other] Row { $row }: the columns { $columns } are missing.
    }
columns-unread =
    { COUNT($columns) ->
        [one] Row { $row }: the column { $columns } is not understood, and left out.
       *[other] Row { $row }: the columns { $columns } are not understood, and left out.
    }
too-many-rows = There are too many rows: the limit is { $mostRows }.
row-above-header = Row { $row } stands above the header, and is left out.
cell-without-heading = Row { $row } has a cell under no heading, which is left out. Put text with a comma in quotes.
# The fault continues the sentence, and so begins with a small letter.
in-cell = Row { $row }, column { $column }: { $fault }
cell-unused = { FORM($card, "a") } has no { $column }, so { $value } is left out.
cell-needs-number = this must be a whole number from { $min } to { $max }, not { $value }.

## Checking a file

fault-in = { $path }: fault: { $message }
warning-in = { $path }: warning: { $message }
name-the-encoding = Add --encoding LABEL, such as windows-1252 (Western), windows-1250 (Central European), windows-1251 (Cyrillic) or utf-16le.
no-findings = No faults and no warnings.
findings =
    { $faults ->
        [one] { $faults } fault
       *[other] { $faults } faults
    } and { $warnings ->
        [one] { $warnings } warning
       *[other] { $warnings } warnings
    }.

## A server's matches

ago = { DURATION($seconds) } ago
moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
deleted =
    { $count ->
        [one] Deleted { $count } match.
       *[other] Deleted { $count } matches.
    }
would-delete =
    { $count ->
        [one] Without --dry-run, { $count } match would be deleted.
       *[other] Without --dry-run, { $count } matches would be deleted.
    }

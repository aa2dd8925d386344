# Prints a file of reports without the races in which Mono itself made an access, through the C library.
#
# Mono orders its threads with atomics and signals that ThreadSanitizer does not see, so even memory that its collector
# has cleared seems to be raced for. No suppression fits: `race:` would hide the agent too, which Mono calls, and under
# `called_from_lib:` the collector's signal never reaches a thread that waits.

BEGIN { RS = "==================\n" }

/^WARNING: ThreadSanitizer: data race/ && / of size [0-9]+ at [^\n]*\n +#0 [a-z_0-9]+ <null> [^\n]*\n +#1 [^\n]*\(libmono/ { next }

{ sub(/^ThreadSanitizer: reported [0-9]+ warnings\n/, "") }
/[^\n]/ { printf "%s", $0 }

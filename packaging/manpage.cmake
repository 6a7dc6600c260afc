# Writes OUTPUT, the manual page of PROGRAM, from its own help.
function(help_of result)
    execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

help_of(overview)
string(REGEX MATCHALL "\n  [a-z-]+" commands "${overview}")
set(page [[.TH SKILLWRIGHT-CLI 1 "" Skillwright
.SH NAME
skillwright-cli \- lint, run, test and share skills for language models
.SH SYNOPSIS
.B skillwright-cli
.I COMMAND
.RI [ options ]
.SH DESCRIPTION
Uses the library, providers and database of the window, and never prompts.
It exits with 0 on success, 1 if the work ran and failed, and 2 for a wrong call.
.SH COMMANDS
]])
foreach(command IN LISTS commands)
    string(STRIP ${command} command)
    help_of(text ${command})
    string(REGEX REPLACE "\n     +" " " text "${text}")
    string(REGEX REPLACE "\n  ((-., )?[^ \n]+( <[^>]+>)?) +" "\n.TP\n.B \\1\n\\\\&" text "${text}")
    string(REGEX REPLACE "\n\n(Options|Arguments):" "" text "${text}")
    string(REGEX REPLACE "^Usage: ([^\n]+)" ".B \\1\n.PP" text "${text}")
    string(REPLACE "--" "\\-\\-" text "${text}")
    string(APPEND page ".SS ${command}\n${text}")
endforeach()
file(REMOVE ${OUTPUT}) # An install as root may have left it.
file(WRITE ${OUTPUT} "${page}.SH SEE ALSO\n.BR skillwright (1)\n")

# Turns a tool's --help into its completion script, so that the options are listed in one place.
# Usage: TOOL --help | awk -v tool=TOOL -v shell=bash|zsh|fish -v gpus="gfx908 ..." -f completions.awk

/^(Commands|Options):$/ { section = $1; next }
/^[^ ]/ { section = "" }

section == "Commands:" && /^  [a-z]/ { commands = commands " " $1 }

section == "Options:" && /^  -/ {
    text = substr($0, 3)
    match(text, /^[^ ]+( [A-Z][^ ]*)?/)
    usage = substr(text, 1, RLENGTH)
    help[++count] = substr(text, RLENGTH + 1)
    # In -IDIR, -jN and -xauto|asm|c the name is one letter; in -MD and -MF=FILE it is two.
    if (usage ~ /^-([A-Z][A-Z][A-Z]|[a-z][A-Z]|[a-z]+\|)/)
        match(usage, /^-./)
    else
        match(usage, /^-([A-Z]+|[A-Z]?[a-z0-9-]+)[ =]?/)
    name[count] = substr(usage, 1, RLENGTH)
    value[count] = substr(usage, RLENGTH + 1)
    sub(/ $/, "", name[count])
    if (name[count] == "-mcpu=")
        choices[count] = gpus
    else if (value[count] ~ /\|/)
        choices[count] = value[count]
    gsub(/\|/, " ", choices[count])
    next
}

# A long option has its help on the next line.
section == "Options:" && help[count] == "" { help[count] = $0 }

function print_bash(    i, words, handler) {
    handler = "_" tool
    gsub(/-/, "_", handler)
    print handler "()\n{"
    print "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} words="
    print "    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}"
    print "    [[ $word == = ]] && word="
    print "    case ${before/#--/-}= in"
    for (i = 1; i <= count; i++) {
        words = words " " name[i]
        if (choices[i] != "")
            print "    " name[i] (name[i] ~ /=$/ ? "" : "=") ") words='" choices[i] "' ;;"
    }
    print "    esac"
    if (commands != "")
        print "    ((COMP_CWORD == 1)) && words='" commands "'"
    print "    [[ $word == -* ]] && words='" words "'"
    print "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"${word/#--/-}\")"
    print "    [[ ${COMPREPLY[0]} != *= ]] || compopt -o nospace 2>/dev/null || :"
    print "}\ncomplete -o default -F " handler " " tool
}

function print_zsh(    i, argument) {
    print "#compdef " tool "\n_arguments \\"
    for (i = 1; i <= count; i++) {
        argument = value[i] == "" ? "" : choices[i] == "" ? ":value:_files" : ":value:(" choices[i] ")"
        print "    '*" name[i] (argument != "" && name[i] !~ /=$/ ? "+" : "") "[" help[i] "]" argument "' \\"
    }
    if (commands != "")
        print "    '1:command:(" commands ")' \\"
    print "    '*:file:_files'"
}

function print_fish(    i, option, argument) {
    if (commands != "")
        print "complete -c " tool " -n __fish_use_subcommand -f -a '" commands "'"
    for (i = 1; i <= count; i++) {
        option = substr(name[i], 2)
        sub(/=$/, "", option)
        argument = value[i] == "" ? "" : choices[i] == "" ? " -r" : " -x -a '" choices[i] "'"
        print "complete -c " tool " -o " option argument " -d '" help[i] "'"
    }
}

END {
    if (!count)
        exit 1
    for (i = 1; i <= count; i++) {
        sub(/^ +/, "", help[i])
        gsub(/[]['\\]/, "", help[i])
    }
    if (shell == "bash")
        print_bash()
    else if (shell == "zsh")
        print_zsh()
    else
        print_fish()
}

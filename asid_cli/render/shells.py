"""Completion scripts. Each holds its words, so pressing Tab never starts Python."""

from collections.abc import Iterator
from typing import NamedTuple


class Spec(NamedTuple):
    first: list[str]
    """What the first argument may be. With none, it is a file."""
    options: list[str]
    valued: list[str]
    """The options that take a value."""


class Completions(NamedTuple):
    specs: dict[str, Spec]
    """By the words after `asid`."""
    values: dict[str, list[str]]
    """What some options take. The others take a file."""


def _sh_lookup(completions: Completions) -> Iterator[str]:
    """The functions that bash and zsh share."""
    yield "_asid_spec() {\n  case $1 in"
    for name, spec in completions.specs.items():
        first, options, valued = (" ".join(part) for part in spec)
        yield f"    '{name}') first='{first}'"
        yield f"      options='{options}'\n      valued='{valued}' ;;"
    yield "    *) return 1 ;;\n  esac\n}\n"
    yield "_asid_values() {\n  case $1 in"
    for name, values in completions.values.items():
        yield f"    {name}) choices='{' '.join(values)}' ;;"
    yield "  esac\n}"
    yield """
# Takes the word being typed and those before it. Leaves `choices` empty where a file goes.
_asid_choices() {
  local current=$1 verb= word= pending= first= options= valued=
  shift
  _asid_spec ''
  for word in "$@"; do
    if [[ -n $pending ]]; then
      pending=
    elif [[ $word == -?* ]]; then
      [[ " $valued " == *" $word "* ]] && pending=$word
    elif _asid_spec "${verb:+$verb }$word"; then
      verb="${verb:+$verb }$word"
    else
      first=
    fi
  done
  if [[ -n $pending ]]; then
    _asid_values "$pending"
  elif [[ $current == -* ]]; then
    choices=$options
  else
    choices=$first
  fi
}
"""


def bash(completions: Completions) -> Iterator[str]:
    yield "# Written by 'asid completion bash'.\n"
    yield from _sh_lookup(completions)
    yield """_asid() {
  local choices= current=${COMP_WORDS[COMP_CWORD]}
  _asid_choices "$current" "${COMP_WORDS[@]:1:COMP_CWORD-1}"
  COMPREPLY=($(compgen -W "$choices" -- "$current"))
}
complete -o default -F _asid asid"""


def zsh(completions: Completions) -> Iterator[str]:
    yield "#compdef asid\n# Written by 'asid completion zsh'.\n"
    yield from _sh_lookup(completions)
    yield """_asid() {
  local choices=
  _asid_choices "${words[CURRENT]}" "${(@)words[2,CURRENT-1]}"
  compadd -- ${=choices} || _files
}
if [[ ${funcstack[1]} == _asid ]]; then _asid "$@"; else compdef _asid asid; fi"""


def fish(completions: Completions) -> Iterator[str]:
    yield "# Written by 'asid completion fish'.\n"
    yield "function __asid_spec -a verb part\n  switch $verb"
    for name, spec in completions.specs.items():
        yield f"    case '{name}'\n      set -l parts \\"
        yield " \\\n".join(f"        '{' '.join(part)}'" for part in spec)
        yield "      string split -n -- ' ' $parts[$part]; true"
    yield "    case '*'\n      false\n  end\nend\n"
    yield "function __asid_values -a option\n  switch $option"
    for name, values in completions.values.items():
        yield f"    case '{name}'\n      string split ' ' '{' '.join(values)}'"
    yield """  end
end

function __asid_choices
  set -l verb ''
  set -l pending
  set -l past_first
  for word in (commandline -opc)[2..-1]
    set -l longer (string trim -- "$verb $word")
    if set -q pending[1]
      set pending
    else if string match -qr -- '^-.' $word
      contains -- $word (__asid_spec $verb 3); and set pending $word
    else if __asid_spec $longer 1 >/dev/null
      set verb $longer
    else
      set past_first yes
    end
  end
  if set -q pending[1]
    __asid_values $pending
  else if string match -q -- '-*' (commandline -ct)
    __asid_spec $verb 2
  else if not set -q past_first[1]
    __asid_spec $verb 1
  end
end

complete -c asid -f -n 'count (__asid_choices) >/dev/null' -a '(__asid_choices)'"""


SHELLS = {"bash": bash, "zsh": zsh, "fish": fish}

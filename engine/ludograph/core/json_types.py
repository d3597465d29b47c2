"""Parsed JSON or TOML: checked against a type annotation, or given back its tuples."""

from typing import Any, Literal, get_args, get_origin, get_type_hints, is_typeddict


def with_tuples(data: Any) -> Any:
    """JSON writes a tuple as a list, which cannot name a vertex."""
    return tuple(map(with_tuples, data)) if isinstance(data, list) else data


def fits(value: Any, kind: Any) -> bool:
    """Whether a value from JSON has this type."""
    origin, parts = get_origin(kind), get_args(kind)
    if is_typeddict(kind) and type(value) is dict:
        fields, complete = get_type_hints(kind), kind.__required_keys__ <= value.keys()
        return complete and all(fits(each, fields.get(key)) for key, each in value.items())
    if origin in (list, dict):
        items = value.values() if type(value) is dict else value
        return type(value) is origin and all(fits(each, parts[-1]) for each in items)
    if origin is Literal:
        return value in parts
    if parts:
        return any(fits(value, each) for each in parts)
    # Not isinstance, which would take true for a number.
    return kind in (Any, type(value)) or (kind, type(value)) == (float, int)

"""The JSON Schema for editors, whose YAML readers turn bare values into numbers and booleans."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from generator.model.runbook import Runbook

_WORDS = "true|false|yes|no|on|off|t|f|y|n|0|1"


class _Lenient(GenerateJsonSchema):
    def bool_schema(self, schema: Any) -> JsonSchemaValue:
        any_case = "".join(f"[{one}{one.upper()}]" if one.isalpha() else one for one in _WORDS)
        word = {"type": "string", "pattern": f"^({any_case})$"}
        return {"anyOf": [{"type": "boolean"}, word, {"enum": [0, 1]}]}

    def int_schema(self, schema: Any) -> JsonSchemaValue:
        digits = {"type": "string", "pattern": r"^[0-9]+(\.0)?$"}
        return {"anyOf": [super().int_schema(schema), digits]}

    def tagged_union_schema(self, schema: Any) -> JsonSchemaValue:
        return {"anyOf": [self.generate_inner(choice) for choice in schema["choices"].values()]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema_text() -> str:
    schema = Runbook.model_json_schema(schema_generator=_Lenient)
    return json.dumps({"$schema": _Lenient.schema_dialect, **schema}, indent=2) + "\n"

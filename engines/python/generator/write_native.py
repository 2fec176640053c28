"""Writes the C++ that describes the records to native/values.hpp, and that binds the calls."""

import choices
from model import Call, Model, python_name

_HEAD = "// Generated from the public headers.\n"


def write_descriptions(model: Model) -> str:
    text = _HEAD + "#pragma once\n\nnamespace wend::python {\n\n"
    for name in [*choices.OBJECTS, *model.ids, *(record.name for record in model.enums + model.structs)]:
        text += f'template <> inline constexpr const char* class_name<{name}> = "{name}";\n'
    for name in choices.OBJECTS:
        text += f"template <> inline constexpr bool is_object<{name}> = true;\n"
    for enum in model.enums:
        pairs = ", ".join(f'Word{{"{member.name}", int({enum.name}::{member.name})}}' for member in enum.members)
        text += f"template <> inline constexpr std::array words<{enum.name}>{{{pairs}}};\n"
    for struct in model.structs:
        fields = (
            f'Field{{"{python_name(field)}", &{struct.name}::{field.name}}}' for field in model.fields(struct.name)
        )
        text += f"template <> inline constexpr auto fields<{struct.name}> = std::make_tuple({', '.join(fields)});\n"
    return text + "\n} // namespace wend::python\n"


def _binding(call: Call) -> str:
    function = call.function
    declared = [f"{parameter.spelling} {parameter.name}" for parameter in function.parameters]
    target = f"wend::{function.name}"
    if function.is_static:
        target = f"{function.owner}::{function.name}"
    elif function.owner:
        declared.insert(0, f"{'const ' * function.is_const}{function.owner}& self")
        target = f"self.{function.name}"
    pace = "releasing" if call.name in choices.RELEASING else "quick"
    if call.name in choices.LONG or any(parameter.type == "Scheduler" for parameter in function.parameters):
        pace = "long_running"
    names = ", ".join(f'"{name}"' for name in ["self"] * call.has_self + [python_name(one) for one in call.parameters])
    arguments = ", ".join(parameter.name for parameter in function.parameters)
    return (
        f'    bind<Pace::{pace}>(module, "{call.native_name}", {{{names}}},\n'
        f"        []({', '.join(declared)}) {{ return {target}({arguments}); }});\n"
    )


def write_bindings(model: Model) -> str:
    return (
        f'{_HEAD}#include "bindings.hpp"\n#include "call.hpp"\n\nnamespace wend::python {{\n\n'
        f"void bind_generated_calls(nb::module_& module) {{\n{''.join(map(_binding, model.calls))}}}\n\n"
        "} // namespace wend::python\n"
    )

#pragma once

#include "app/widgets/controls.h"

namespace playscope::app {

/// For a filter that shares its row: as wide as its prompt needs in the language in use, beside its icons.
inline void fitToPrompt(FilterField& field)
{
    const int icons = em(field.regexSwitch() ? 4.8 : 3.2);
    field.setFixedWidth(field.fontMetrics().horizontalAdvance(field.placeholderText()) + icons);
}

} // namespace playscope::app

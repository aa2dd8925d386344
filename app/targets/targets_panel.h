#pragma once

#include "app/shell/panel.h"

namespace playscope::app {

class TargetsPanel : public Panel {
    Q_OBJECT

public:
    explicit TargetsPanel(const Workbench& workbench);
};

} // namespace playscope::app

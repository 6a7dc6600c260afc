#pragma once

#include "core/tools/worktool.h"

namespace sw {

class BashTool final : public WorkTool
{
public:
    using WorkTool::WorkTool;
    QString name() const override { return "Bash"; }

private:
    QString description() const override;
    QJsonObject parameters() const override;
    std::unique_ptr<ToolJob> startWith(const QJsonObject &arguments) override;
};

} // namespace sw

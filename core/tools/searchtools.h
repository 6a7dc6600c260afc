#pragma once

#include "core/tools/worktool.h"

namespace sw {

class GlobTool final : public WorkTool
{
public:
    using WorkTool::WorkTool;
    QString name() const override { return "Glob"; }

private:
    QString description() const override;
    QJsonObject parameters() const override;
    std::unique_ptr<ToolJob> startWith(const QJsonObject &arguments) override;
};

class GrepTool final : public WorkTool
{
public:
    using WorkTool::WorkTool;
    QString name() const override { return "Grep"; }

private:
    QString description() const override;
    QJsonObject parameters() const override;
    std::unique_ptr<ToolJob> startWith(const QJsonObject &arguments) override;
};

} // namespace sw

#pragma once

#include "core/tools/worktool.h"

namespace sw {

class ReadTool final : public WorkTool
{
public:
    using WorkTool::WorkTool;
    QString name() const override { return "Read"; }

private:
    QString description() const override;
    QJsonObject parameters() const override;
    std::unique_ptr<ToolJob> startWith(const QJsonObject &arguments) override;
};

class WriteTool final : public WorkTool
{
public:
    using WorkTool::WorkTool;
    QString name() const override { return "Write"; }

private:
    QString description() const override;
    QJsonObject parameters() const override;
    std::unique_ptr<ToolJob> startWith(const QJsonObject &arguments) override;
};

class EditTool final : public WorkTool
{
public:
    using WorkTool::WorkTool;
    QString name() const override { return "Edit"; }

private:
    QString description() const override;
    QJsonObject parameters() const override;
    std::unique_ptr<ToolJob> startWith(const QJsonObject &arguments) override;
};

} // namespace sw

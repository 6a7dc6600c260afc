#pragma once

#include "core/base/textfile.h"
#include "core/base/yamlnode.h"
#include "core/flow/flow.h"
#include "core/library/catalog.h"

namespace sw {

/// A flow with its source text; docs/flows.md has the format.
class FlowFile final
{
public:
    /// An error names the file and the line.
    static Result<FlowFile> read(const QString &path);
    static Result<FlowFile> parse(const QString &text, const QString &path);

    /// `reference` is a path, or the name of one of the library's flows.
    static Result<FlowFile> find(const QString &reference, const Catalog &catalog);

    /// The text of a flow without steps.
    static QString emptyText();

    const QString &path() const { return m_path; }
    QString name() const { return flowName(m_path); }
    const QString &text() const { return m_text; }
    const Flow &flow() const { return m_flow; }

    /// `message`, prefixed with the file and the line of that step, or else of the answer.
    Error errorAt(const QString &stepId, const QString &message) const;

    /// The text with the smallest edit that makes it describe `wanted`. Comments and layout are
    /// kept.
    Result<QString> textFor(const Flow &wanted) const;

private:
    QString m_path;
    QString m_text;
    YamlNode m_root;
    Flow m_flow;
};

/// Whether `path` has a flow's file name, or is YAML with the flow format key.
bool isFlowFile(const QString &path);

} // namespace sw

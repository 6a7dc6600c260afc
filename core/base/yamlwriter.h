#pragma once

#include "core/base/yamlnode.h"

namespace sw {

/// Writes YAML that parsers of versions 1.1 and 1.2 read alike: `no` and `1.10` stay text.
struct YamlWriter
{
    /// Double-quotes every string, so that nothing after it, such as a comment, can become part of
    /// it.
    bool quotesAll = false;

    /// A scalar in block context, in the `preferred` style if it fits. Further lines are indented
    /// by `indent`.
    QString scalar(const YamlNode &node, qsizetype indent,
                   YamlNode::Style preferred = YamlNode::Style::Plain) const;

    QString key(const QString &text, bool inFlow = false) const;

    /// What follows the colon or the dash of an entry that starts in `column`.
    QString afterHead(const YamlNode &node, qsizetype column, bool inMapping) const;

    /// `key: value` or `- value`, without the indentation of its first line.
    QString entry(const YamlNode &node, qsizetype column, bool inMapping) const;

    QString flow(const YamlNode &node) const;
    QString flowEntry(const YamlNode &node, bool inMapping) const;
};

/// A whole document in block style.
QString toYaml(const YamlNode &root);

} // namespace sw

#pragma once

#include <QDirIterator>
#include <QFile>
#include <QStringList>

namespace sw::test {

/// One text with every construct, sound and broken, and the bundled skills. If SKILLWRIGHT_CORPUS
/// names a folder, every SKILL.md below it too.
inline QStringList markdownSamples()
{
    QStringList texts = {
        QString::fromUtf8("---\nname: s\ndescription: D\n---\n# Title `code`\n\nWrite **bold *and* "
                          "both** for {tone}, "
                          "~~not~~ [a **link**](a.md \"t\") ![pic](assets/a.png) \\* 2 * 3 "
                          "snake_case_name https://a.example/b_c.\n"
                          "**注意：**不要😀猜。\n\n1. One\n2. Two\n   - Inner\n     more\n   "
                          "```sh\n   ls\n\n   ```\n3. Three\n\n"
                          "- [ ] Task\n- [x] Done\n\n> Quote\n> > Deep\n> - Item\n\n| A | B "
                          "|\n|:--|--:|\n| a \\| b | `c`<br>d |\n| short |\n||x|more|\n\n"
                          "a | b\n--- | ---\n1 | 2\n\n---\n\n    indented\n\n<tag>**open\n\n## "
                          "Last\n\n```\nunclosed")};
    for (const QString &folder :
         {QStringLiteral(SOURCE_DIR "/skills"), qEnvironmentVariable("SKILLWRIGHT_CORPUS")}) {
        for (QDirIterator files(folder, {"SKILL.md"}, QDir::Files, QDirIterator::Subdirectories);
             !folder.isEmpty() && files.hasNext();) {
            if (QFile file(files.next()); file.open(QIODevice::ReadOnly | QIODevice::Text))
                texts.append(QString::fromUtf8(file.readAll()));
        }
    }
    return texts;
}

} // namespace sw::test

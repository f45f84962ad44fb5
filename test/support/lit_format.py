"""lit's test format. It is not in lit.cfg.py because worker processes must be able to import it."""

from pathlib import Path

import lit.formats


class FilesWithRunLines(lit.formats.ShTest):
    def getTestsForPath(self, suite, path_in_suite, lit_config, local_config):
        if b"RUN:" in Path(suite.getSourcePath(path_in_suite)).read_bytes():
            yield from super().getTestsForPath(suite, path_in_suite, lit_config, local_config)

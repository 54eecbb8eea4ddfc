"""The kit's own pages: start page, rulebook and feedback form.

Python gathers each as plain data, and the `.typ` file of the same name lays it out. A game's
text reaches the typesetter only as that data, so none of it can be taken for markup.
"""

from typing import Any, TypeAlias

Data: TypeAlias = dict[str, Any]

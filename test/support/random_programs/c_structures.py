"""The statements of C that build data structures: structs, unions, lists, trees and allocators."""

from support.random_programs.c_values import ValuePrinter

TYPES = """typedef struct { double a; int tag; double *at; double b; } Record;
typedef struct { int is_real; union { double real; long whole; double *at; }; } Tagged;
typedef struct Node { struct Node *next; double value; } Node;
typedef struct Tree { double weight; struct Tree *sides[2]; } Tree;
typedef struct { unsigned length : 12, is_ready : 1; double *cells; } Vector;
typedef struct { long length; double cells[]; } Packet;
"""

WEIGHTS = {"record": 1, "records": 0.7, "tagged": 0.5, "punned": 0.4, "pair": 0.7, "rows": 0.5, "linked": 0.4}
WEIGHTS |= {"constructed": 1, "packet": 0.5, "arena": 0.7, "tree": 0.4, "callback": 0.7, "ranked": 0.3, "found": 0.5}


class StructurePrinter(ValuePrinter):
    def expose(self, scope, record):
        scope.records.append(record)
        scope.floats += [f"{record}.b", f"{record}.a"]
        scope.buffers.append(f"{record}.at")
        scope.indices.append(f"{record}.tag")

    def record(self, scope):
        name = next(self.names)
        self.do(f"Record {name} = {self.recent(scope.records)};\n{name}.at = {self.recent(scope.buffers)};")
        self.expose(scope, name)

    def records(self, scope):
        name = next(self.names)
        if self.one_in(2):
            self.do(f"Record {name}[{self.length()}];")
        else:
            self.do(f"Record *{name} = malloc(n * sizeof(Record));")
            scope.release_later(f"free({name});")
        made = f"(Record){{{self.cell(scope)}, i % 4, {self.recent(scope.buffers)}, {self.source_buffer(scope)}[i]}}"
        self.do(f"for (int i = 0; i < n; i++) {name}[i] = {made};")
        self.do(f"{name}[{self.position(scope)}] = {self.recent([*scope.records, f'{name}[1]'])};")
        self.do(f"Record *{name}_one = {name} + {self.position(scope)};")
        self.expose(scope, f"(*{name}_one)")

    def tagged(self, scope):
        name, is_address = next(self.names), self.one_in(2)
        written = f"at = {self.recent(scope.buffers)}" if is_address else f"whole = {self.recent(scope.indices)}"
        self.do(f"Tagged {name} = {{{self.condition(scope)}}};")
        self.do(f"if ({name}.is_real) {name}.real = {self.recent(scope.floats)}; else {name}.{written};")
        read = self.define("double @(Tagged u)", f"return u.is_real ? u.real : u.{'at[1]' if is_address else 'whole'};")
        self.assign(scope, f"{read}({name})")

    def punned(self, scope):
        """A float that travels as an integer."""
        name = next(self.names)
        self.do(f"union {{ double real; long bits; }} {name} = {{{self.recent(scope.floats)}}};")
        moved = self.define("long @(long bits)", "return bits;")
        self.do(f"{name}.bits = {moved}({name}.bits);\nmemcpy(&{self.cell(scope)}, &{name}.bits, 8);")

    def pair(self, scope):
        """Small structs, which the calling convention packs into integers and vectors."""
        kind, name = self.fresh(2)
        fields = self.pick(
            ["{0} u, v;", "{0} u; int count; {0} v;", "double u; {0} v;", "{0} u, w, v;", "char c; {0} u, v;"]
        )
        self.functions.append(f"typedef struct {{ {fields.format(self.real)} }} {kind};")
        turn = self.define(f"{kind} @({kind} p)", f"{kind} q = p; q.v = {self.formula('p.u', 'p.v')}; return q;")
        self.do(f"{kind} {name} = {turn}(({kind}){{.u = {self.recent(scope.floats)}, .v = {self.cell(scope)}}});")
        scope.floats += [f"{name}.u", f"{name}.v"]

    def rows(self, scope):
        name = next(self.names)
        self.do(f"double **{name} = malloc(n * sizeof(double *));\nfor (int j = 0; j < n; j++) {{")
        self.do(f"{name}[j] = malloc(n * sizeof(double));")
        self.fill(scope, f"{name}[j]")
        self.do(f"{name}[j][j] *= 0.5;\n}}")
        other = f"{name}[{self.position(scope)}]"
        self.do(f"{{ double *row = {name}[0]; {name}[0] = {other}; {other} = row; }}")
        scope.release_later(f"for (int j = 0; j < n; j++) free({name}[j]); free({name});")
        self.point(scope, f"{name}[{self.position(scope)}]")

    def linked(self, scope):
        total = self.recent(scope.floats)
        self.do("{ Node *head = NULL;\nfor (int i = 0; i < n; i++) {\nNode *node = malloc(sizeof(Node));")
        self.do(f"*node = (Node){{head, {self.source_buffer(scope)}[i]}};\nhead = node;\n}}")
        self.do(f"while (head) {{\nNode *next = head->next;\n{total} = {self.formula(total, 'head->value')};")
        self.do("free(head);\nhead = next;\n}}")

    def constructed(self, scope):
        name = next(self.names)
        make = self.define("Vector @(int n)", "return (Vector){n, 1, calloc(n, sizeof(double))};")
        destroy = self.define("void @(Vector *v)", "if (v->is_ready) free(v->cells); memset(v, 0, sizeof *v);")
        self.do(f"Vector {name} = {make}(n);")
        self.fill(scope, f"{name}.cells")
        scope.release_later(f"{destroy}(&{name});")
        self.point(scope, f"{name}.cells")

    def packet(self, scope):
        """A header and its cells in one block, which is copied whole."""
        first, second = self.fresh(2)
        size = "sizeof(Packet) + n * sizeof(double)"
        self.do(f"Packet *{first} = malloc({size}), *{second} = malloc({size});\n{first}->length = n;")
        self.fill(scope, f"{first}->cells")
        self.do(f"memcpy({second}, {first}, {size});\nfree({first});")
        scope.release_later(f"free({second});")
        self.point(scope, f"{second}->cells")
        self.assign(scope, f"{second}->cells[{second}->length - 1]")

    def arena(self, scope):
        """Integers and floats carved from one block."""
        pool, counts, cells = self.fresh(3)
        self.do(f"char *{pool} = malloc(n * 16 + 32);\nint *{counts} = (int *){pool};")
        end = f"{counts} + {self.length()}"
        self.do(f"double *{cells} = (double *){self.pick([f'({end})', f'(((size_t)({end}) + 31) & ~(size_t)31)'])};")
        self.do(f"for (int i = 0; i < n; i++) {counts}[i] = n - 1 - i;")
        self.fill(scope, cells)
        scope.release_later(f"free({pool});")
        self.point(scope, cells)
        self.assign(scope, f"{cells}[{counts}[{self.position(scope)}]]")

    def tree(self, scope):
        grow, fold = self.fresh(2)
        self.functions.append(f"""
          static Tree *{grow}(const double *cells, int count) {{
            if (!count) return NULL;
            Tree *tree = malloc(sizeof *tree);
            *tree = (Tree){{*cells, {{{grow}(cells + 1, count / 2), {grow}(cells + 1 + count / 2, (count - 1) / 2)}}}};
            return tree;
          }}
          static double {fold}(Tree *tree) {{
            if (!tree) return 0.3;
            int first = tree->weight > 0.17;
            double value = sin(tree->weight * {fold}(tree->sides[first]));
            value += 0.5 * {fold}(tree->sides[!first]);
            free(tree);
            return value;
          }}""")
        self.assign(scope, f"{fold}({grow}({self.source_buffer(scope)}, n))")

    def callback(self, scope):
        """A function, and a `void *` to its own data."""
        step = self.define(
            "double @(void *data, double v)", f"Record *r = data; return r->a = {self.formula('r->at[1]', 'v')};"
        )
        each = "for (int i = 0; i < n; i++) cells[i] = sin(step(data, cells[i]));"
        apply = self.define("void @(double (*step)(void *, double), void *data, double *cells, int n)", each)
        self.do(f"{apply}({step}, &{self.recent(scope.records)}, {self.recent(scope.buffers)}, n);")

    def ranked(self, scope):
        """The library's sort, on keys that are far enough apart."""
        name = next(self.names)
        order = "double x = ((const Node *)a)->value, y = ((const Node *)b)->value; return (x > y) - (x < y);"
        compare = self.define("int @(const void *a, const void *b)", order)
        self.do(f"Node {name}[4];\nfor (int i = 0; i < m; i++)")
        self.do(f"{name}[i] = (Node){{0, {self.source_buffer(scope)}[i] + 0.013 * i}};")
        self.do(f"qsort({name}, m, sizeof(Node), {compare});")
        self.assign(scope, f"{name}[1].value * cos({name}[3].value)")

    def found(self, scope):
        """A search that gives a pointer or null, from which an index is worked out."""
        name, buffer = next(self.names), self.recent(scope.buffers)
        search = "for (double *at = from; at != to; at++) if (*at > 0.41) return at; return NULL;"
        self.do(
            f"double *{name} = {self.define('double *@(double *from, double *to)', search)}({buffer}, {buffer} + n);"
        )
        self.do(f"if ({name}) *{name} = sin(*{name} * {self.source_buffer(scope)}[{name} - {buffer}]);")

/* Edmonds' blossom algorithm, on a complete graph.
 *
 * Each vertex has a potential, and an edge's slack is twice its cost less the potentials of its
 * ends. No slack is negative and only edges with none are used, which makes the result the
 * cheapest. A stage grows a tree of alternately unmatched and matched edges from each unmatched
 * vertex, moving potentials to bring new edges within reach, until two trees touch and the path
 * between their roots gives one more pair. An odd cycle in a tree is shrunk to one node, a blossom.
 * A stage has O(n) events, and spends O(n) on each event and on each node that an event touches.
 *
 * Nothing overflows. Unmatched vertices have risen by every step so far, and the slack between two
 * of them is not negative, so the steps total at most the greatest cost, C. Hence a potential is
 * within C of zero, and a slack is at most 4C. Nothing is rounded either: with costs doubled, the
 * potentials in all trees share a parity, so the slack between two outer nodes is even. */
#include "core/campaign/matching.h"

#include <assert.h>

enum { NONE = -1 };

typedef struct {
    int from;
    int to;
} Edge;

/* A node at an even depth of a tree is outer, and one at an odd depth is inner. */
typedef enum { UNREACHED, OUTER, INNER } Label;

/* A vertex, or a blossom: an odd ring of nodes, all matched among themselves but for the base. */
typedef struct Node Node;
struct Node {
    int base; /* a vertex; NONE in a blossom that is not in use */

    Node *ring;   /* any one of a blossom's members; NULL in a vertex */
    int *nearest; /* for each vertex outside a blossom, the one inside with the least slack to it */
    int64_t rise; /* how far a blossom has raised its vertices; it may not lower them further */

    /* While it is in a blossom: */
    Node *blossom;
    Node *next;
    Edge to_next;

    /* While it is in none: */
    Label label;
    Edge entry;            /* from its parent in the tree; from NONE in a root */
    Edge closest;          /* the edge of least slack that comes in from an outer node */
    int64_t closest_slack; /* if `closest` is not from NONE */
    int visit;
};

typedef struct {
    const int64_t *costs;
    int count;
    int *mates;
    int64_t *potentials;
    Node **tops; /* for each vertex, the outermost node that holds it */
    Node *nodes; /* the vertices, then room for blossoms */
    Node *nodes_end;
    int visit;
} Matcher;

static const Edge no_edge = {NONE, NONE};

static Edge reversed(Edge edge)
{
    return (Edge){edge.to, edge.from};
}

static int64_t slack(const Matcher *m, int from, int to)
{
    return 2 * m->costs[from * m->count + to] - m->potentials[from] - m->potentials[to];
}

static bool is_top(const Node *node)
{
    return node->base != NONE && !node->blossom;
}

static Node *parent_of(const Matcher *m, const Node *node)
{
    return node->entry.from == NONE ? NULL : m->tops[node->entry.from];
}

static Node *member_holding(const Matcher *m, const Node *blossom, int vertex)
{
    Node *node = &m->nodes[vertex];
    while (node->blossom != blossom)
        node = node->blossom;
    return node;
}

static int nearest_in(const Node *node, int vertex)
{
    return node->ring ? node->nearest[vertex] : node->base;
}

/* ---- Keeping each node's closest edge */

static void offer(const Matcher *m, int from, int to)
{
    Node *node = m->tops[to];
    int64_t offered = slack(m, from, to);
    if (node->closest.from == NONE || offered < node->closest_slack) {
        node->closest = (Edge){from, to};
        node->closest_slack = offered;
    }
}

/* For a node that has just become outer, or part of an outer blossom. */
static void offer_edges_from(const Matcher *m, const Node *node)
{
    const Node *top = m->tops[node->base];
    for (int to = 0; to < m->count; to++)
        if (m->tops[to] != top)
            offer(m, nearest_in(node, to), to);
}

/* For a node that has just become outermost. */
static void find_closest(const Matcher *m, Node *node)
{
    node->closest = no_edge;
    for (int from = 0; from < m->count; from++)
        if (m->tops[from] != node && m->tops[from]->label == OUTER)
            offer(m, from, nearest_in(node, from));
}

/* ---- Blossoms */

static void set_top(Matcher *m, const Node *node, Node *top)
{
    if (!node->ring) {
        m->tops[node->base] = top;
        return;
    }
    const Node *member = node->ring;
    do {
        set_top(m, member, top);
        member = member->next;
    } while (member != node->ring);
}

/* Pairs the vertices of `node` among themselves, leaving out `base`. */
static void rebase(Matcher *m, Node *node, int base)
{
    if (node->base == base)
        return;
    node->base = base;
    Node *first = member_holding(m, node, base);
    rebase(m, first, base);
    for (Node *member = first->next; member != first; member = member->next->next) {
        Edge edge = member->to_next;
        rebase(m, member, edge.from);
        rebase(m, member->next, edge.to);
        m->mates[edge.from] = edge.to;
        m->mates[edge.to] = edge.from;
    }
}

static void join(Node *member, Edge edge, Node *next)
{
    member->to_next = edge;
    member->next = next;
}

/* Links the cycle that runs down the tree from `fork`, across `edge`, and up again. */
static void link_ring(const Matcher *m, const Node *fork, Edge edge)
{
    for (Node *node = m->tops[edge.from]; node != fork; node = parent_of(m, node))
        join(m->tops[node->entry.from], node->entry, node);
    join(m->tops[edge.from], edge, m->tops[edge.to]);
    for (Node *node = m->tops[edge.to]; node != fork; node = parent_of(m, node))
        join(node, reversed(node->entry), m->tops[node->entry.from]);
}

/* A blossom's potentials all move together, so the answer lasts as long as the blossom does. */
static int find_nearest(const Matcher *m, const Node *blossom, int vertex)
{
    int best = nearest_in(blossom->ring, vertex);
    for (const Node *member = blossom->ring->next; member != blossom->ring; member = member->next)
        if (slack(m, nearest_in(member, vertex), vertex) < slack(m, best, vertex))
            best = nearest_in(member, vertex);
    return best;
}

static void shrink(Matcher *m, Node *fork, Edge edge)
{
    Node *blossom = m->nodes + m->count;
    while (blossom->base != NONE)
        blossom++;
    *blossom = (Node){.base = fork->base,
                      .ring = fork,
                      .nearest = blossom->nearest,
                      .label = OUTER,
                      .entry = fork->entry};
    link_ring(m, fork, edge);
    set_top(m, blossom, blossom);
    for (int vertex = 0; vertex < m->count; vertex++)
        if (m->tops[vertex] != blossom)
            blossom->nearest[vertex] = find_nearest(m, blossom, vertex);
    for (Node *member = fork; !member->blossom; member = member->next) {
        member->blossom = blossom;
        if (member->label == INNER)
            offer_edges_from(m, member);
    }
    find_closest(m, blossom);
}

static void attach(Node *node, Label label, Edge entry)
{
    node->label = label;
    node->entry = entry;
}

/* Keeps the tree whole, by whichever way round the ring from `in` to `out` has an even length. */
static void attach_even_path(Node *in, Node *out)
{
    bool even = true;
    for (const Node *member = in; member != out; member = member->next)
        even = !even;
    if (even)
        for (Node *inner = in; inner != out; inner = inner->next->next) {
            attach(inner->next, OUTER, inner->to_next);
            attach(inner->next->next, INNER, inner->next->to_next);
        }
    else
        for (Node *inner = out; inner != in; inner = inner->next->next) {
            attach(inner, INNER, reversed(inner->to_next));
            attach(inner->next, OUTER, reversed(inner->next->to_next));
        }
}

/* Breaks up an inner blossom that can fall no further. */
static void expand(Matcher *m, Node *blossom)
{
    for (Node *member = blossom->ring; member->blossom; member = member->next) {
        member->blossom = NULL;
        member->label = UNREACHED;
        set_top(m, member, member);
    }
    Node *in = m->tops[blossom->entry.to];
    attach(in, INNER, blossom->entry);
    attach_even_path(in, m->tops[blossom->base]);
    Node *member = in;
    do {
        find_closest(m, member);
        if (member->label == OUTER)
            offer_edges_from(m, member);
        member = member->next;
    } while (member != in);
    blossom->base = NONE;
}

/* ---- Trees */

static void plant_trees(Matcher *m)
{
    for (Node *node = m->nodes; node < m->nodes_end; node++)
        if (is_top(node)) {
            attach(node, m->mates[node->base] == NONE ? OUTER : UNREACHED, no_edge);
            node->closest = no_edge;
        }
    for (const Node *node = m->nodes; node < m->nodes_end; node++)
        if (is_top(node) && node->label == OUTER)
            offer_edges_from(m, node);
}

static void grow(Matcher *m, Node *node)
{
    Edge matched = {node->base, m->mates[node->base]};
    attach(node, INNER, node->closest);
    attach(m->tops[matched.to], OUTER, matched);
    offer_edges_from(m, m->tops[matched.to]);
}

/* Where the paths from the two ends of `edge` to their roots meet. NULL if they never do. */
static Node *fork_of(Matcher *m, Edge edge)
{
    m->visit++;
    for (Node *node = m->tops[edge.from]; node; node = parent_of(m, node))
        node->visit = m->visit;
    Node *node = m->tops[edge.to];
    while (node && node->visit != m->visit)
        node = parent_of(m, node);
    return node;
}

/* Matches `edge.from` across `edge`, and swaps matched and unmatched from there to its root. */
static void augment(Matcher *m, Edge edge)
{
    for (;;) {
        Node *outer = m->tops[edge.from];
        rebase(m, outer, edge.from);
        m->mates[edge.from] = edge.to;
        Node *inner = parent_of(m, outer);
        if (!inner)
            return;
        edge = inner->entry;
        rebase(m, inner, edge.to);
        m->mates[edge.to] = edge.from;
    }
}

/* ---- Potentials */

/* How far potentials can move before `node` needs attention. There are always two roots or more,
 * so every node has a closest edge. */
static int64_t leeway(const Node *node)
{
    if (node->label == INNER)
        return node->ring ? node->rise : INT64_MAX;
    return node->label == OUTER ? node->closest_slack / 2 : node->closest_slack;
}

/* Raises outer nodes and lowers inner ones as far as it can. Returns the node that stopped it. */
static Node *move_potentials(Matcher *m)
{
    static const int direction[] = {[UNREACHED] = 0, [OUTER] = 1, [INNER] = -1};
    Node *tightest = m->tops[0];
    int64_t step = leeway(tightest);
    for (Node *node = m->nodes; node < m->nodes_end && step > 0; node++)
        if (is_top(node) && leeway(node) < step) {
            tightest = node;
            step = leeway(node);
        }
    if (step == 0)
        return tightest;
    for (int vertex = 0; vertex < m->count; vertex++)
        m->potentials[vertex] += direction[m->tops[vertex]->label] * step;
    for (Node *node = m->nodes; node < m->nodes_end; node++)
        if (is_top(node)) {
            node->rise += direction[node->label] * step;
            node->closest_slack -= (1 + direction[node->label]) * step;
        }
    return tightest;
}

static void add_pair(Matcher *m)
{
    plant_trees(m);
    for (;;) {
        Node *node = move_potentials(m);
        if (node->label == UNREACHED) {
            grow(m, node);
        } else if (node->label == INNER) {
            expand(m, node);
        } else {
            Node *fork = fork_of(m, node->closest);
            if (!fork) {
                augment(m, node->closest);
                augment(m, reversed(node->closest));
                return;
            }
            shrink(m, fork, node->closest);
        }
    }
}

int *cheapest_matching(Arena *arena, const int64_t *costs, int count)
{
    assert(count % 2 == 0);
    size_t vertices = (size_t)count;
    size_t nodes = vertices + vertices / 2; /* each blossom leaves at least two nodes fewer */
    Matcher m = {
        .costs = costs,
        .count = count,
        .mates = ARENA_NEW(arena, int, vertices),
        .potentials = ARENA_NEW(arena, int64_t, vertices),
        .tops = ARENA_NEW(arena, Node *, vertices),
        .nodes = ARENA_NEW(arena, Node, nodes),
    };
    m.nodes_end = m.nodes + nodes;
    for (int vertex = 0; vertex < count; vertex++) {
        m.mates[vertex] = NONE;
        m.nodes[vertex].base = vertex;
        m.tops[vertex] = &m.nodes[vertex];
    }
    for (Node *blossom = m.nodes + count; blossom < m.nodes_end; blossom++)
        *blossom = (Node){.base = NONE, .nearest = ARENA_NEW(arena, int, vertices)};
    for (int pairs = 0; pairs < count / 2; pairs++)
        add_pair(&m);
    return m.mates;
}

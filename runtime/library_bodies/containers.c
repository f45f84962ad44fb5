/* The parts of libstdc++'s containers that come prebuilt. They relink nodes, which a derivative must repeat on the
 * nodes' shadows, so it is built from these bodies. They keep the library's layouts and invariants. */
#include <stdbool.h>
#include <stddef.h>

#include "support.h"

/* std::map and std::set. The header node is red; its parent is the root, and its children are the extreme nodes. */

enum Color { RED, BLACK };
enum Side { LEFT, RIGHT };

typedef struct Node {
  enum Color color;
  struct Node *parent, *left, *right;
} Node;

static Node *child(const Node *node, enum Side side) { return side == LEFT ? node->left : node->right; }

static void set_child(Node *node, enum Side side, Node *value) {
  if (side == LEFT) node->left = value;
  else node->right = value;
}

static bool is_red(const Node *node) { return node && node->color == RED; }

static Node *extreme(Node *node, enum Side side) {
  while (child(node, side)) node = child(node, side);
  return node;
}

static Node *neighbour(Node *node, enum Side side) {
  if (child(node, side)) return extreme(child(node, side), !side);
  Node *above = node->parent;
  while (node == child(above, side)) node = above, above = above->parent;
  /* Past the last node, the climb overshoots the header if the root is that node. */
  return side == RIGHT && node->right == above ? node : above;
}

static Node *previous(Node *node) {
  bool is_header = node->color == RED && node->parent->parent == node;
  return is_header ? node->right : neighbour(node, LEFT);
}

Node *_ZSt18_Rb_tree_incrementPSt18_Rb_tree_node_base(Node *node) { return neighbour(node, RIGHT); }
Node *_ZSt18_Rb_tree_incrementPKSt18_Rb_tree_node_base(Node *node) { return neighbour(node, RIGHT); }
Node *_ZSt18_Rb_tree_decrementPSt18_Rb_tree_node_base(Node *node) { return previous(node); }
Node *_ZSt18_Rb_tree_decrementPKSt18_Rb_tree_node_base(Node *node) { return previous(node); }

static void transplant(Node *header, Node *old, Node *replacement) {
  Node *parent = old->parent;
  if (parent == header) header->parent = replacement;
  else set_child(parent, parent->left == old ? LEFT : RIGHT, replacement);
  if (replacement) replacement->parent = parent;
}

static void adopt(Node *parent, enum Side side, Node *node) {
  set_child(parent, side, node);
  if (node) node->parent = parent;
}

/* Moves `node` down to the given side. */
static void rotate(Node *header, Node *node, enum Side side) {
  Node *riser = child(node, !side);
  adopt(node, !side, child(riser, side));
  transplant(header, node, riser);
  adopt(riser, side, node);
}

void _ZSt29_Rb_tree_insert_and_rebalancebPSt18_Rb_tree_node_baseS0_RS_(bool on_left, Node *node, Node *parent,
                                                                       Node *header) {
  node->color = RED, node->parent = parent, node->left = node->right = NULL;
  if (parent == header) {
    header->parent = header->left = header->right = node;
  } else {
    enum Side side = on_left ? LEFT : RIGHT;
    set_child(parent, side, node);
    if (child(header, side) == parent) set_child(header, side, node);
  }
  while (node != header->parent && is_red(node->parent)) {
    Node *above = node->parent, *top = above->parent;
    enum Side side = top->left == above ? LEFT : RIGHT;
    Node *uncle = child(top, !side);
    top->color = RED;
    if (is_red(uncle)) {
      above->color = uncle->color = BLACK;
      node = top;
      continue;
    }
    if (node == child(above, !side)) rotate(header, above, side), above = node;
    above->color = BLACK;
    rotate(header, top, !side);
    break;
  }
  header->parent->color = BLACK;
}

/* The subtree `node`, which may be empty, is one black node short. */
static void restore_black_height(Node *header, Node *node, Node *parent) {
  while (node != header->parent && !is_red(node)) {
    enum Side side = parent->left == node ? LEFT : RIGHT;
    Node *sibling = child(parent, !side);
    if (is_red(sibling)) {
      sibling->color = BLACK, parent->color = RED;
      rotate(header, parent, side);
      sibling = child(parent, !side);
    }
    if (!is_red(sibling->left) && !is_red(sibling->right)) {
      sibling->color = RED;
      node = parent, parent = parent->parent;
      continue;
    }
    if (!is_red(child(sibling, !side))) {
      child(sibling, side)->color = BLACK, sibling->color = RED;
      rotate(header, sibling, !side);
      sibling = child(parent, !side);
    }
    sibling->color = parent->color;
    parent->color = child(sibling, !side)->color = BLACK;
    rotate(header, parent, side);
    return;
  }
  if (node) node->color = BLACK;
}

Node *_ZSt28_Rb_tree_rebalance_for_erasePSt18_Rb_tree_node_baseRS_(Node *node, Node *header) {
  if (header->left == node) header->left = node->right ? extreme(node->right, LEFT) : node->parent;
  if (header->right == node) header->right = node->left ? extreme(node->left, RIGHT) : node->parent;
  Node *unlinked = node->left && node->right ? extreme(node->right, LEFT) : node;
  Node *orphan = unlinked->left ? unlinked->left : unlinked->right, *parent = unlinked->parent;
  enum Color lost = unlinked->color;
  transplant(header, unlinked, orphan);
  if (unlinked != node) {
    transplant(header, node, unlinked);
    adopt(unlinked, LEFT, node->left);
    adopt(unlinked, RIGHT, node->right);
    unlinked->color = node->color;
    if (parent == node) parent = unlinked;
  }
  if (lost == BLACK) restore_black_height(header, orphan, parent);
  return node;
}

/* std::list: a ring through its header node. */

typedef struct Link {
  struct Link *next, *previous;
} Link;

static void join(Link *first, Link *second) { first->next = second, second->previous = first; }

void _ZNSt8__detail15_List_node_base7_M_hookEPS0_(Link *link, Link *before) {
  join(before->previous, link);
  join(link, before);
}

void _ZNSt8__detail15_List_node_base9_M_unhookEv(Link *link) { join(link->previous, link->next); }

void _ZNSt8__detail15_List_node_base11_M_transferEPS0_S1_(Link *before, Link *first, Link *end) {
  if (before == end) return;
  Link *last = end->previous;
  join(first->previous, end);
  join(before->previous, first);
  join(last, before);
}

void _ZNSt8__detail15_List_node_base10_M_reverseEv(Link *header) {
  Link *link = header;
  do {
    Link *next = link->next;
    link->next = link->previous, link->previous = next;
    link = next;
  } while (link != header);
}

static void take_ring(Link *header, Link *first, Link *last, const Link *old_header) {
  if (first == old_header) join(header, header);
  else join(header, first), join(last, header);
}

void _ZNSt8__detail15_List_node_base4swapERS0_S1_(Link *one, Link *other) {
  Link *first = one->next, *last = one->previous;
  take_ring(one, other->next, other->previous, other);
  take_ring(other, first, last, one);
}

/* std::unordered_map and std::unordered_set. The library still picks the number of buckets, so that a derivative
 * iterates in the same order as its function, but it works on a copy of the policy, away from active memory. */

typedef struct {
  float max_load;
  size_t next_resize;
} Policy;

typedef struct {
  bool needed;
  size_t buckets;
} Rehash;

#define NEXT_BUCKETS "_ZNKSt8__detail20_Prime_rehash_policy11_M_next_bktEm"
#define NEED_REHASH "_ZNKSt8__detail20_Prime_rehash_policy14_M_need_rehashEmmm"

size_t library_next_buckets(Policy *, size_t) LIBRARY(NEXT_BUCKETS);
Rehash library_need_rehash(Policy *, size_t, size_t, size_t) LIBRARY(NEED_REHASH);
size_t next_buckets(Policy *, size_t) __asm__(NEXT_BUCKETS);
Rehash need_rehash(Policy *, size_t, size_t, size_t) __asm__(NEED_REHASH);

size_t next_buckets(Policy *policy, size_t at_least) {
  Policy copy = {policy->max_load, policy->next_resize};
  size_t buckets = library_next_buckets(&copy, at_least);
  policy->next_resize = copy.next_resize;
  return buckets;
}

Rehash need_rehash(Policy *policy, size_t buckets, size_t elements, size_t inserted) {
  Policy copy = {policy->max_load, policy->next_resize};
  Rehash answer = library_need_rehash(&copy, buckets, elements, inserted);
  policy->next_resize = copy.next_resize;
  return answer;
}

/**
 * The V8 of Node 20 optimises a function after few calls. In a process as short-lived as a test's, that costs a fifth
 * more processor time than it saves. Later versions do not know this flag.
 */
export const NODE_FLAGS = process.versions.node.startsWith('20.') ? ['--interrupt-budget=1000000'] : [];

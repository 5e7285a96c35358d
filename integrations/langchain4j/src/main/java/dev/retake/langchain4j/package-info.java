/** LangChain4j chat models and AI services as agents. */
@NullMarked
package dev.retake.langchain4j;

import org.jspecify.annotations.NullMarked;
